# The N-Queens search with no board: the marks alone decide what fits.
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
                # row - col can be negative, so n is added to make it an index.
                if columns[col] or falling[row - col + n] or rising[row + col]:
                    continue
                columns[col] = falling[row - col + n] = rising[row + col] = True
                total += count(row + 1)
                columns[col] = falling[row - col + n] = rising[row + col] = False
            return total

        return count(0)
