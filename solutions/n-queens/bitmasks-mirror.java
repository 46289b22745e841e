import java.util.ArrayList;
import java.util.List;

// A mirrored solution is a solution, so half of the first row is enough.
class Solution {
    private List<List<String>> boards;
    private String[] rowWith;
    private int[] queens;

    public List<List<String>> solveNQueens(int n) {
        boards = new ArrayList<>();
        queens = new int[n];
        rowWith = new String[n];
        for (int col = 0; col < n; col++) {
            rowWith[col] = ".".repeat(col) + "Q" + ".".repeat(n - col - 1);
        }
        int leftHalfAndMiddle = (1 << ((n + 1) / 2)) - 1;
        place(0, leftHalfAndMiddle, 0, 0, 0);
        return boards;
    }

    private void place(int row, int allowed, int columns,
            int falling, int rising) {
        int n = queens.length;
        if (row == n) {
            boards.add(snapshot(false));
            // The middle column is its own mirror, and is searched in full.
            if (queens[0] < n / 2) {
                boards.add(snapshot(true));
            }
            return;
        }
        int open = allowed & ~(columns | falling | rising);
        while (open != 0) {
            int queen = open & -open; // The lowest bit.
            open ^= queen;
            queens[row] = Integer.numberOfTrailingZeros(queen);
            place(row + 1, (1 << n) - 1, columns | queen,
                    (falling | queen) << 1, (rising | queen) >>> 1);
        }
    }

    private List<String> snapshot(boolean mirrored) {
        List<String> rows = new ArrayList<>();
        for (int col : queens) {
            rows.add(rowWith[mirrored ? queens.length - 1 - col : col]);
        }
        return rows;
    }
}
