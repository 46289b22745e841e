// With a flag for each column and diagonal, a test is three array reads.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        boards.clear();
        board.assign(n, string(n, '.'));
        columns.assign(n, false);
        falling.assign(2 * n, false);
        rising.assign(2 * n, false);
        place(0, n);
        return std::move(boards);
    }

private:
    void place(int row, int n) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; ++col) {
            // row - col can be negative, so n is added to make it an index.
            if (columns[col] || falling[row - col + n] || rising[row + col]) continue;
            columns[col] = falling[row - col + n] = rising[row + col] = true;
            board[row][col] = 'Q';
            place(row + 1, n);
            board[row][col] = '.';
            columns[col] = falling[row - col + n] = rising[row + col] = false;
        }
    }

    vector<vector<string>> boards;
    vector<string> board;
    vector<char> columns, falling, rising;  // vector<bool> packs bits: slower.
};
