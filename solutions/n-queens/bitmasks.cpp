// Bit c of a mask says that column c of the current row is attacked.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        boards.clear();
        board.assign(n, string(n, '.'));
        all = (1U << n) - 1;
        place(0, 0, 0, 0);
        return std::move(boards);
    }

private:
    void place(int row, unsigned columns, unsigned falling, unsigned rising) {
        if (columns == all) {
            boards.push_back(board);
            return;
        }
        unsigned open = all & ~(columns | falling | rising);
        while (open != 0) {
            const unsigned queen = open & -open;  // The lowest bit.
            open ^= queen;
            char& square = board[row][countr_zero(queen)];
            square = 'Q';
            // One row down, a diagonal attacks the next column along.
            place(row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
            square = '.';
        }
    }

    vector<vector<string>> boards;
    vector<string> board;
    unsigned all = 0;
};
