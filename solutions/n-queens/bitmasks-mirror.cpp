// A mirrored solution is a solution, so half of the first row is enough.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        boards.clear();
        board.assign(n, string(n, '.'));
        all = (1U << n) - 1;
        const unsigned leftHalf = (1U << (n / 2)) - 1;
        place(0, leftHalf, 0, 0, 0);
        const size_t found = boards.size();
        for (size_t i = 0; i < found; ++i) {
            vector<string> mirror = boards[i];
            for (string& row : mirror) reverse(row.begin(), row.end());
            boards.push_back(std::move(mirror));
        }
        // The middle column is its own mirror image, so it is searched in full.
        if (n % 2 == 1) place(0, 1U << (n / 2), 0, 0, 0);
        return std::move(boards);
    }

private:
    void place(int row, unsigned allowed, unsigned columns, unsigned falling, unsigned rising) {
        if (columns == all) {
            boards.push_back(board);
            return;
        }
        unsigned open = allowed & ~(columns | falling | rising);
        while (open != 0) {
            const unsigned queen = open & -open;  // The lowest bit.
            open ^= queen;
            char& square = board[row][countr_zero(queen)];
            square = 'Q';
            place(row + 1, all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
            square = '.';
        }
    }

    vector<vector<string>> boards;
    vector<string> board;
    unsigned all = 0;
};
