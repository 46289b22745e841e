import java.util.ArrayList;
import java.util.List;

// Never going back to an earlier candidate builds each combination only once.
class Solution {
    private final List<Integer> path = new ArrayList<>();
    private List<List<Integer>> found;

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        found = new ArrayList<>();
        extend(candidates, 0, target);
        return found;
    }

    private void extend(int[] candidates, int start, int remaining) {
        if (remaining == 0) {
            found.add(new ArrayList<>(path));
        }
        if (remaining <= 0) {
            return;
        }
        for (int i = start; i < candidates.length; i++) {
            path.add(candidates[i]);
            // From i, not i + 1: a candidate may be used again.
            extend(candidates, i, remaining - candidates[i]);
            path.remove(path.size() - 1);
        }
    }
}
