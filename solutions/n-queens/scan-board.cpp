// The board is the only state: each test scans the column and both diagonals.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        boards.clear();
        board.assign(n, string(n, '.'));
        place(0, n);
        return std::move(boards);
    }

private:
    bool attacked(int row, int col, int n) const {
        for (int up = 1; up <= row; ++up) {
            const string& above = board[row - up];
            if (above[col] == 'Q') return true;
            if (col - up >= 0 && above[col - up] == 'Q') return true;
            if (col + up < n && above[col + up] == 'Q') return true;
        }
        return false;
    }

    void place(int row, int n) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; ++col) {
            if (attacked(row, col, n)) continue;
            board[row][col] = 'Q';
            place(row + 1, n);
            board[row][col] = '.';
        }
    }

    vector<vector<string>> boards;
    vector<string> board;
};
