import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

// With a flag for each column and diagonal, a test is three array reads.
class Solution {
    private List<List<String>> boards;
    private char[][] board;
    private boolean[] columns;
    private boolean[] falling;
    private boolean[] rising;

    public List<List<String>> solveNQueens(int n) {
        boards = new ArrayList<>();
        board = new char[n][n];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
        columns = new boolean[n];
        falling = new boolean[2 * n];
        rising = new boolean[2 * n];
        place(0, n);
        return boards;
    }

    private void place(int row, int n) {
        if (row == n) {
            boards.add(snapshot());
            return;
        }
        for (int col = 0; col < n; col++) {
            // row - col can be negative, so n is added to make it an index.
            if (columns[col] || falling[row - col + n] || rising[row + col]) {
                continue;
            }
            mark(row, col, n, true);
            board[row][col] = 'Q';
            place(row + 1, n);
            board[row][col] = '.';
            mark(row, col, n, false);
        }
    }

    private List<String> snapshot() {
        List<String> rows = new ArrayList<>();
        for (char[] row : board) {
            rows.add(new String(row));
        }
        return rows;
    }

    private void mark(int row, int col, int n, boolean taken) {
        columns[col] = taken;
        falling[row - col + n] = taken;
        rising[row + col] = taken;
    }
}
