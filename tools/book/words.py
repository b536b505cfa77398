"""What the book says around the lessons, by Sphinx's code for each language."""

WORDS = {
    "en": {
        "folder": "",
        "name": "English",
        "title": "Least squares",
        "about": "A course on ordinary least squares and the normal equation. This "
        "book shows the lessons as they were saved. To move the sliders and have your "
        "exercises checked, install olsnb as its README says, and run `olsnb lab`.",
        "on_this_page": "On this page",
        "search": "Search",
        "still": "A still of an explorer. For the live one, run",
        "command": "olsnb lab",
        "then_open": "and run the cells of",
        "stop": ".",
        "print": "Print",
        "with": "with",
        "code": "code",
        "explanation": "explanations",
        "hint": "hints",
        "solution": "solutions",
    },
    "zh_CN": {
        "folder": "zh",
        "name": "简体中文",
        "title": "最小二乘法",
        "about": "一门讲普通最小二乘法与正规方程的课程。本书展示的是各课保存下来的"
        "内容。要拖动滑块、检查练习，请按 README.zh-CN.md 安装 olsnb，"
        "再运行 `olsnb lab --lang zh`。",
        "on_this_page": "本页内容",
        "search": "搜索",
        "still": "这是交互图的静态画面。要动手操作，请执行",
        "command": "olsnb lab --lang zh",
        "then_open": "并运行笔记本",
        "stop": "。",
        "print": "打印",
        "with": "包含",
        "code": "代码",
        "explanation": "解释",
        "hint": "提示",
        "solution": "解答",
    },
}
