# A mirrored solution is a solution, so half of the first row is enough.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        board = [""] * n
        row_with = {1 << col: "." * col + "Q" + "." * (n - col - 1) for col in range(n)}
        full = (1 << n) - 1

        def place(row: int, allowed: int, columns: int, falling: int, rising: int) -> None:
            if row == n:
                boards.append(board.copy())
                return
            free = allowed & ~(columns | falling | rising)
            while free:
                queen = free & -free  # The lowest bit.
                free ^= queen
                board[row] = row_with[queen]
                place(row + 1, full, columns | queen, (falling | queen) << 1, (rising | queen) >> 1)

        left_half = (1 << (n // 2)) - 1
        place(0, left_half, 0, 0, 0)
        boards += [[row[::-1] for row in found] for found in boards]
        # The middle column is its own mirror image, so it is searched in full.
        if n % 2 == 1:
            place(0, 1 << (n // 2), 0, 0, 0)
        return boards
