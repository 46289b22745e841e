# Wrong: the empty subset is left out.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            if path:
                found.append(path.copy())
            for i in range(start, len(nums)):
                path.append(nums[i])
                extend(i + 1)
                path.pop()

        extend(0)
        return found
