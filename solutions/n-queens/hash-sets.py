# row - col and row + col name the diagonals, so three sets replace the scan.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        board = [["."] * n for _ in range(n)]
        columns: set[int] = set()
        falling: set[int] = set()
        rising: set[int] = set()

        def place(row: int) -> None:
            if row == n:
                boards.append(["".join(squares) for squares in board])
                return
            for col in range(n):
                if col in columns or row - col in falling or row + col in rising:
                    continue
                columns.add(col)
                falling.add(row - col)
                rising.add(row + col)
                board[row][col] = "Q"
                place(row + 1)
                board[row][col] = "."
                columns.remove(col)
                falling.remove(row - col)
                rising.remove(row + col)

        place(0)
        return boards
