import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

// row - col and row + col name the diagonals, so three sets replace the scan.
class Solution {
    private final Set<Integer> columns = new HashSet<>();
    private final Set<Integer> falling = new HashSet<>();
    private final Set<Integer> rising = new HashSet<>();
    private List<List<String>> boards;
    private char[][] board;

    public List<List<String>> solveNQueens(int n) {
        boards = new ArrayList<>();
        board = new char[n][n];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
        place(0, n);
        return boards;
    }

    private void place(int row, int n) {
        if (row == n) {
            boards.add(snapshot());
            return;
        }
        for (int col = 0; col < n; col++) {
            if (columns.contains(col) || falling.contains(row - col)
                    || rising.contains(row + col)) {
                continue;
            }
            columns.add(col);
            falling.add(row - col);
            rising.add(row + col);
            board[row][col] = 'Q';
            place(row + 1, n);
            board[row][col] = '.';
            columns.remove(col);
            falling.remove(row - col);
            rising.remove(row + col);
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
