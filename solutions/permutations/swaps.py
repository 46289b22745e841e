# The numbers before `slot` are chosen, and those from it on are still unused.
class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def fill(slot: int) -> None:
            if slot == len(nums):
                found.append(nums.copy())
                return
            for i in range(slot, len(nums)):
                nums[slot], nums[i] = nums[i], nums[slot]
                fill(slot + 1)
                nums[slot], nums[i] = nums[i], nums[slot]

        fill(0)
        return found
