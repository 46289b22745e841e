// The numbers before `next` are chosen, and those from it on are still unused.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        found.clear();
        fillFrom(nums, 0);
        return std::move(found);
    }

private:
    void fillFrom(vector<int>& nums, size_t next) {
        if (next == nums.size()) {
            found.push_back(nums);
            return;
        }
        for (size_t i = next; i < nums.size(); ++i) {
            swap(nums[next], nums[i]);
            fillFrom(nums, next + 1);
            swap(nums[next], nums[i]);
        }
    }

    vector<vector<int>> found;
};
