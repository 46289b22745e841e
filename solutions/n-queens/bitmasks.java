import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

// Bit c of a mask says that column c of the current row is attacked.
class Solution {
    private List<List<String>> boards;
    private char[][] board;
    private int all;

    public List<List<String>> solveNQueens(int n) {
        boards = new ArrayList<>();
        board = new char[n][n];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
        all = (1 << n) - 1;
        place(0, 0, 0, 0);
        return boards;
    }

    private void place(int row, int columns, int falling, int rising) {
        if (columns == all) {
            boards.add(snapshot());
            return;
        }
        int open = all & ~(columns | falling | rising);
        while (open != 0) {
            int queen = open & -open; // The lowest bit.
            open ^= queen;
            int col = Integer.numberOfTrailingZeros(queen);
            board[row][col] = 'Q';
            // One row down, a diagonal attacks the next column along.
            place(row + 1, columns | queen,
                    (falling | queen) << 1, (rising | queen) >>> 1);
            board[row][col] = '.';
        }
    }

    private List<String> snapshot() {
        List<String> rows = new ArrayList<>();
        for (char[] row : board) {
            rows.add(new String(row));
        }
        return rows;
    }
}
