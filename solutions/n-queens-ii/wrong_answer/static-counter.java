// Wrong: a static counter carries its total over from one call to the next.
class Solution {
    private static int total;

    public int totalNQueens(int n) {
        countFrom((1 << n) - 1, 0, 0, 0);
        return total;
    }

    private void countFrom(int all, int columns, int falling, int rising) {
        if (columns == all) {
            total++;
            return;
        }
        int open = all & ~(columns | falling | rising);
        while (open != 0) {
            int queen = open & -open; // The lowest bit.
            open ^= queen;
            countFrom(all, columns | queen, (falling | queen) << 1, (rising | queen) >>> 1);
        }
    }
}
