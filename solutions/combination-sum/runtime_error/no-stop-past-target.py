# Wrong: only an exact hit ends the recursion, so a sum past the target grows for ever.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(path.copy())
                return
            for i in range(start, len(candidates)):
                path.append(candidates[i])
                extend(i, remaining - candidates[i])
                path.pop()

        extend(0, target)
        return found
