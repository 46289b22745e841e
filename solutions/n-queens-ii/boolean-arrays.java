// The N-Queens search with no board: the marks alone decide what fits.
class Solution {
    private boolean[] columns;
    private boolean[] falling;
    private boolean[] rising;

    public int totalNQueens(int n) {
        columns = new boolean[n];
        falling = new boolean[2 * n];
        rising = new boolean[2 * n];
        return countFrom(0, n);
    }

    private int countFrom(int row, int n) {
        if (row == n) {
            return 1;
        }
        int total = 0;
        for (int col = 0; col < n; col++) {
            // row - col can be negative, so n is added to make it an index.
            if (columns[col] || falling[row - col + n] || rising[row + col]) {
                continue;
            }
            mark(row, col, n, true);
            total += countFrom(row + 1, n);
            mark(row, col, n, false);
        }
        return total;
    }

    private void mark(int row, int col, int n, boolean taken) {
        columns[col] = taken;
        falling[row - col + n] = taken;
        rising[row + col] = taken;
    }
}
