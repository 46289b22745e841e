# Each number is either in or out. A subset is complete after the last choice.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def decide(i: int) -> None:
            if i == len(nums):
                found.append(path.copy())
                return
            path.append(nums[i])
            decide(i + 1)
            path.pop()
            decide(i + 1)

        decide(0)
        return found
