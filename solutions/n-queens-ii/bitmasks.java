// Bit c of a mask says that column c of the current row is attacked.
class Solution {
    public int totalNQueens(int n) {
        return countFrom((1 << n) - 1, 0, 0, 0);
    }

    private int countFrom(int all, int columns, int falling, int rising) {
        if (columns == all) {
            return 1;
        }
        int total = 0;
        int open = all & ~(columns | falling | rising);
        while (open != 0) {
            int queen = open & -open; // The lowest bit.
            open ^= queen;
            // One row down, a diagonal attacks the next column along.
            total += countFrom(all, columns | queen,
                    (falling | queen) << 1, (rising | queen) >>> 1);
        }
        return total;
    }
}
