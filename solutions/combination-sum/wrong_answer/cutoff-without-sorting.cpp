// Wrong: it stops at the first candidate that is too large, but never sorts them.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        found.clear();
        extend(candidates, 0, target);
        return std::move(found);
    }

private:
    void extend(const vector<int>& candidates, size_t start, int remaining) {
        if (remaining == 0) {
            found.push_back(path);
            return;
        }
        for (size_t i = start; i < candidates.size(); ++i) {
            if (candidates[i] > remaining) break;
            path.push_back(candidates[i]);
            extend(candidates, i, remaining - candidates[i]);
            path.pop_back();
        }
    }

    vector<vector<int>> found;
    vector<int> path;
};
