# The board is the only state: each test scans the column and both diagonals.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        board = [["."] * n for _ in range(n)]

        def attacked(row: int, col: int) -> bool:
            for up in range(1, row + 1):
                above = board[row - up]
                if above[col] == "Q":
                    return True
                if col - up >= 0 and above[col - up] == "Q":
                    return True
                if col + up < n and above[col + up] == "Q":
                    return True
            return False

        def place(row: int) -> None:
            if row == n:
                boards.append(["".join(squares) for squares in board])
                return
            for col in range(n):
                if attacked(row, col):
                    continue
                board[row][col] = "Q"
                place(row + 1)
                board[row][col] = "."

        place(0)
        return boards
