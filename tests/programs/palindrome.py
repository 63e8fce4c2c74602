def is_palindrome(word):
    return len(word) < 2 or (word[0] == word[-1] and is_palindrome(word[1:-1]))


print(is_palindrome("上海自来水来自海上"))
