# Wrong: abs(row - col) gives two diagonals the same name.
class Solution:
    def totalNQueens(self, n: int) -> int:
        columns = [False] * n
        falling = [False] * (2 * n)
        rising = [False] * (2 * n)

        def count(row: int) -> int:
            if row == n:
                return 1
            total = 0
            for col in range(n):
                if columns[col] or falling[abs(row - col)] or rising[row + col]:
                    continue
                columns[col] = falling[abs(row - col)] = rising[row + col] = True
                total += count(row + 1)
                columns[col] = falling[abs(row - col)] = rising[row + col] = False
            return total

        return count(0)
