// Fill the positions from left to right, each with any number not yet used.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        found.clear();
        used.assign(nums.size(), false);
        extend(nums);
        return std::move(found);
    }

private:
    void extend(const vector<int>& nums) {
        if (path.size() == nums.size()) {
            found.push_back(path);
            return;
        }
        for (size_t i = 0; i < nums.size(); ++i) {
            if (used[i]) continue;
            used[i] = true;
            path.push_back(nums[i]);
            extend(nums);
            path.pop_back();
            used[i] = false;
        }
    }

    vector<vector<int>> found;
    vector<int> path;
    vector<bool> used;
};
