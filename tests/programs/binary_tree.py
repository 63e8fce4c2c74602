class Node:
    def __init__(self, key, left=None, right=None):
        self.key, self.left, self.right = key, left, right

    def height(self):
        return 1 + max((child.height() for child in (self.left, self.right) if child), default=0)


print(Node(4, Node(2, Node(1), Node(3)), Node(6, None, Node(7))).height())
