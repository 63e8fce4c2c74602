class Solution:
    def permute(self, nums):
        found = []

        def backtrack(path):
            if len(path) == len(nums):
                found.append(path[:])
            for n in nums:
                if n not in path:
                    path.append(n)
                    backtrack(path)
                    path.pop()

        backtrack([])
        return found


print(Solution().permute([1, 2, 3]))
