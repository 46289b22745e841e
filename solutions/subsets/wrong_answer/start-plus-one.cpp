// Wrong: it goes on from start + 1, not i + 1, so earlier numbers come back.
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        found.clear();
        extend(nums, 0);
        return std::move(found);
    }

private:
    void extend(const vector<int>& nums, size_t start) {
        found.push_back(path);
        for (size_t i = start; i < nums.size(); ++i) {
            path.push_back(nums[i]);
            extend(nums, start + 1);
            path.pop_back();
        }
    }

    vector<vector<int>> found;
    vector<int> path;
};
