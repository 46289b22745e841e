import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

// The numbers before `next` are chosen, and those from it on are still unused.
class Solution {
    private List<List<Integer>> found;

    public List<List<Integer>> permute(int[] nums) {
        found = new ArrayList<>();
        List<Integer> order = new ArrayList<>();
        for (int number : nums) {
            order.add(number);
        }
        fillFrom(order, 0);
        return found;
    }

    private void fillFrom(List<Integer> order, int next) {
        if (next == order.size()) {
            found.add(new ArrayList<>(order));
            return;
        }
        for (int i = next; i < order.size(); i++) {
            Collections.swap(order, next, i);
            fillFrom(order, next + 1);
            Collections.swap(order, next, i);
        }
    }
}
