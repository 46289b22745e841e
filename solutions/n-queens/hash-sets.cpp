// row - col and row + col name the diagonals, so three sets replace the scan.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        boards.clear();
        board.assign(n, string(n, '.'));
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
            if (columns.contains(col) || falling.contains(row - col) || rising.contains(row + col)) continue;
            columns.insert(col);
            falling.insert(row - col);
            rising.insert(row + col);
            board[row][col] = 'Q';
            place(row + 1, n);
            board[row][col] = '.';
            columns.erase(col);
            falling.erase(row - col);
            rising.erase(row + col);
        }
    }

    vector<vector<string>> boards;
    vector<string> board;
    unordered_set<int> columns, falling, rising;
};
