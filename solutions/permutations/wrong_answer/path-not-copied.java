import java.util.ArrayList;
import java.util.List;

// Wrong: it records the path itself, which is empty again when the search ends.
class Solution {
    private final List<Integer> path = new ArrayList<>();
    private List<List<Integer>> found;

    public List<List<Integer>> permute(int[] nums) {
        found = new ArrayList<>();
        extend(nums, new boolean[nums.length]);
        return found;
    }

    private void extend(int[] nums, boolean[] used) {
        if (path.size() == nums.length) {
            found.add(path);
            return;
        }
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) {
                continue;
            }
            used[i] = true;
            path.add(nums[i]);
            extend(nums, used);
            path.remove(path.size() - 1);
            used[i] = false;
        }
    }
}
