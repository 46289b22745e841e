import java.util.ArrayList;
import java.util.List;

// Every call is one subset. It grows only by numbers further to the right.
class Solution {
    private final List<Integer> path = new ArrayList<>();
    private List<List<Integer>> found;

    public List<List<Integer>> subsets(int[] nums) {
        found = new ArrayList<>();
        extend(nums, 0);
        return found;
    }

    private void extend(int[] nums, int start) {
        found.add(new ArrayList<>(path));
        for (int i = start; i < nums.length; i++) {
            path.add(nums[i]);
            extend(nums, i + 1);
            path.remove(path.size() - 1);
        }
    }
}
