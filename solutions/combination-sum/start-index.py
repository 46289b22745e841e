# Never going back to an earlier candidate builds each combination only once.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(path.copy())
            if remaining <= 0:
                return
            for i in range(start, len(candidates)):
                path.append(candidates[i])
                # From i, not i + 1: a candidate may be used again.
                extend(i, remaining - candidates[i])
                path.pop()

        extend(0, target)
        return found
