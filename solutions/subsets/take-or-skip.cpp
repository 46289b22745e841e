// Each number is either in or out. A subset is complete after the last choice.
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        found.clear();
        decide(nums, 0);
        return std::move(found);
    }

private:
    void decide(const vector<int>& nums, size_t i) {
        if (i == nums.size()) {
            found.push_back(path);
            return;
        }
        path.push_back(nums[i]);
        decide(nums, i + 1);
        path.pop_back();
        decide(nums, i + 1);
    }

    vector<vector<int>> found;
    vector<int> path;
};
