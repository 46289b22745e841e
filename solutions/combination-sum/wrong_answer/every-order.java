import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

// Wrong: each call starts again from the first candidate, so every order is listed.
class Solution {
    private final List<Integer> path = new ArrayList<>();
    private List<List<Integer>> found;

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        found = new ArrayList<>();
        Arrays.sort(candidates);
        extend(candidates, target);
        return found;
    }

    private void extend(int[] candidates, int remaining) {
        if (remaining == 0) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int i = 0; i < candidates.length; i++) {
            if (candidates[i] > remaining) {
                break;
            }
            path.add(candidates[i]);
            extend(candidates, remaining - candidates[i]);
            path.remove(path.size() - 1);
        }
    }
}
