# Bit c of a mask says that column c of the current row is attacked.
class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def count(columns: int, falling: int, rising: int) -> int:
            if columns == full:
                return 1
            total = 0
            free = full & ~(columns | falling | rising)
            while free:
                queen = free & -free  # The lowest bit.
                free ^= queen
                # One row down, a diagonal attacks the next column along.
                total += count(columns | queen, (falling | queen) << 1, (rising | queen) >> 1)
            return total

        return count(0, 0, 0)
