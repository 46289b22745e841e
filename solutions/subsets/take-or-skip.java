import java.util.ArrayList;
import java.util.List;

// Each number is either in or out. A subset is complete after the last choice.
class Solution {
    private final List<Integer> path = new ArrayList<>();
    private List<List<Integer>> found;

    public List<List<Integer>> subsets(int[] nums) {
        found = new ArrayList<>();
        decide(nums, 0);
        return found;
    }

    private void decide(int[] nums, int i) {
        if (i == nums.length) {
            found.add(new ArrayList<>(path));
            return;
        }
        path.add(nums[i]);
        decide(nums, i + 1);
        path.remove(path.size() - 1);
        decide(nums, i + 1);
    }
}
