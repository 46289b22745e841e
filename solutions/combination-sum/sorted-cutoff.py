# With the candidates sorted, the first one that is too large ends the loop.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []
        candidates = sorted(candidates)

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(path.copy())
                return
            for i in range(start, len(candidates)):
                if candidates[i] > remaining:
                    break
                path.append(candidates[i])
                # From i, not i + 1: a candidate may be used again.
                extend(i, remaining - candidates[i])
                path.pop()

        extend(0, target)
        return found
