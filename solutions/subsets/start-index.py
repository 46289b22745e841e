# Every call is one subset. It grows only by numbers further to the right.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            found.append(path.copy())
            for i in range(start, len(nums)):
                path.append(nums[i])
                extend(i + 1)
                path.pop()

        extend(0)
        return found
