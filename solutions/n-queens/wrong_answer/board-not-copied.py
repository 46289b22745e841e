# Wrong: it records the board itself, which the search goes on to change.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        board = [""] * n
        row_with = {1 << col: "." * col + "Q" + "." * (n - col - 1) for col in range(n)}
        full = (1 << n) - 1

        def place(row: int, columns: int, falling: int, rising: int) -> None:
            if row == n:
                boards.append(board)
                return
            free = full & ~(columns | falling | rising)
            while free:
                queen = free & -free  # The lowest bit.
                free ^= queen
                board[row] = row_with[queen]
                place(row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1)

        place(0, 0, 0, 0)
        return boards
