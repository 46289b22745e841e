import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

// The board is the only state: each test scans the column and both diagonals.
class Solution {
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

    private boolean attacked(int row, int col, int n) {
        for (int up = 1; up <= row; up++) {
            char[] above = board[row - up];
            if (above[col] == 'Q'
                    || (col - up >= 0 && above[col - up] == 'Q')
                    || (col + up < n && above[col + up] == 'Q')) {
                return true;
            }
        }
        return false;
    }

    private void place(int row, int n) {
        if (row == n) {
            boards.add(snapshot());
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacked(row, col, n)) {
                continue;
            }
            board[row][col] = 'Q';
            place(row + 1, n);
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
