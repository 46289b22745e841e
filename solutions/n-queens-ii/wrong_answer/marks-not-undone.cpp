// Wrong: the diagonals stay marked after their queen is taken off.
class Solution {
public:
    int totalNQueens(int n) {
        columns.assign(n, false);
        falling.assign(2 * n, false);
        rising.assign(2 * n, false);
        return countFrom(0, n);
    }

private:
    int countFrom(int row, int n) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; ++col) {
            if (columns[col] || falling[row - col + n] || rising[row + col]) continue;
            columns[col] = falling[row - col + n] = rising[row + col] = true;
            total += countFrom(row + 1, n);
            columns[col] = false;
        }
        return total;
    }

    vector<char> columns, falling, rising;  // vector<bool> packs bits: slower.
};
