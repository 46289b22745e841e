// Never going back to an earlier candidate builds each combination only once.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        found.clear();
        extend(candidates, 0, target);
        return std::move(found);
    }

private:
    void extend(const vector<int>& candidates, size_t start, int remaining) {
        if (remaining == 0) found.push_back(path);
        if (remaining <= 0) return;
        for (size_t i = start; i < candidates.size(); ++i) {
            path.push_back(candidates[i]);
            // From i, not i + 1: a candidate may be used again.
            extend(candidates, i, remaining - candidates[i]);
            path.pop_back();
        }
    }

    vector<vector<int>> found;
    vector<int> path;
};
