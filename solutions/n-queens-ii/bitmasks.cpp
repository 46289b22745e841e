// Bit c of a mask says that column c of the current row is attacked.
class Solution {
public:
    int totalNQueens(int n) { return countFrom((1U << n) - 1, 0, 0, 0); }

private:
    int countFrom(unsigned all, unsigned columns, unsigned falling, unsigned rising) {
        if (columns == all) return 1;
        int total = 0;
        unsigned open = all & ~(columns | falling | rising);
        while (open != 0) {
            const unsigned queen = open & -open;  // The lowest bit.
            open ^= queen;
            // One row down, a diagonal attacks the next column along.
            total += countFrom(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        }
        return total;
    }
};
