// The comments of the built-in games in Chinese, model-translated.

const PLACING = "落子三子棋（各落三子后走子，三子连成一线即胜）的变体：";
const SLIDING = "走子三子棋（从己方底线出发走子，在别处三子连成一线即胜）的变体：";
const MILLS = "三子连成一线即吃对方一子；只剩两子或无棋可走者负。";
const CHAINS = "X 要连通上下两边，O 要连通左右两边。各条线就是所有没有多余棋子的链。";
const TWO_AGAINST_ONE = "走出两子并排对着对方一子，且第四个点为空，即可吃掉它。";

/** @type {Record<string, string | undefined>} The comment of each built-in game, or of each family. */
export const about = {
  achi: "源自加纳。双方各落四子，再沿横线、竖线和两条长对角线走子。三子连成一线即胜；无棋可走则停一步。",
  breakthrough: "Dan Troyka 发明的棋，这里用小棋盘。棋子向前直走或斜走一格，只能斜吃。先到对方底线者胜。",
  "connect-four": "棋子落到一列中最低的空点；四子连成一线即胜。",
  dao:
    "Jeff Pickering 和 Ben van Buskirk 发明。棋子一直滑到不能再滑。占满一行、一列、一个方块或四角即胜。" +
    "被对方三子围在角上也算胜：这里写作该子被吃，其主人便可飞到棋盘外的 f1 而获胜。",
  "five-mens-morris": `用六子直棋的棋盘，每方五子。${MILLS}`,
  "four-mens-morris": `用六子直棋的棋盘，每方四子。${MILLS}`,
  gomoku: "无禁手五子棋：五子或更多连成一线即胜。X 执黑。",
  "gomoku-standard": "标准五子棋：恰好五子连成一线才胜，长连不算。X 执黑。",
  "hare-and-hounds": "三只猎犬（X）不能后退，要围住兔子（O）；兔子到达猎犬的起点即胜。",
  hex: `Piet Hein 和 John Nash 发明的六贯棋，没有交换规则。每个点与上下左右及左上、右下的点相邻。${CHAINS}`,
  hexapawn: "Martin Gardner 的兵棋。兵向前走一格，或向斜前方吃子；先到对方底线者胜。",
  "liu-zi-chong": TWO_AGAINST_ONE,
  "misere-tic-tac-toe": "反过来的井字棋：谁把三子连成一线，谁就输。",
  mnk: "双方轮流落子，先把规定数目的棋子连成一线者胜。",
  "mu-torere": "毛利人的棋，八个点围成一圈。棋子只有与对方棋子相邻时才能进入中心。",
  "nine-holes": "古老的英国棋。双方各落三子，再把棋子移到任意空点。占满一行或一列即胜，斜线不算。",
  "nine-mens-morris": `经典的直棋，棋盘是三个相套的正方形。${MILLS}只剩三子时可以飞到任意空点。`,
  picaria:
    "祖尼人的棋，按 Larsson 和 Rocha 所解的规则。各落三子，再走到任一相邻的点，也可沿短斜线走。三子连成一线即胜。",
  "picaria-centre-ban":
    "皮卡里亚棋的常见下法。各落三子，但不能落在中心；再走到任一相邻的点，也可沿短斜线走。三子连成一线即胜。",
  "placing-three": "中国民间棋。双方各落三子，再每次把一子向上下左右走一格。三子连成任意一线即胜。",
  "placing-three-king": `${PLACING}棋子也可以沿任意斜线走一格。`,
  "placing-three-king-swap": `${PLACING}棋子也可以沿任意斜线走一格，且最后落子的 O 先走子。`,
  "placing-three-star": `${PLACING}棋子也可以在中心与四角之间走。`,
  "placing-three-star-swap": `${PLACING}棋子也可以在中心与四角之间走，且最后落子的 O 先走子。`,
  "placing-three-swap": `${PLACING}最后落子的 O 先走子。`,
  "pong-hau-ki": "中国的围堵棋，只有五个点。不用连线：把棋子走到空点，使对方无棋可走即胜。",
  qubic: "在立方体中四子连成一线。这里把各层并排写出。",
  shisima: "源自肯尼亚，八边形棋盘在这里画成正方形。棋子沿外圈或经中心走，只有经过中心的线才算胜。",
  "six-mens-morris": `直棋，棋盘是两个相套的正方形。各落六子后走子。${MILLS}`,
  "sliding-three": "中国民间棋。双方从己方底线出发，每次把一子向上下左右走一格。三子连成一线即胜，但己方底线不算。",
  "sliding-three-charge": `${SLIDING}X 的前四着都必须向前走一格。`,
  "sliding-three-king": `${SLIDING}棋子也可以沿任意斜线走一格。`,
  "sliding-three-star": `${SLIDING}棋子也可以在中心与四角之间走。`,
  "tant-fant": "源自印度。双方从己方底线出发，沿横线、竖线和两条长对角线走子。三子连成一线即胜，但己方底线不算。",
  teeko: "John Scarne 发明的棋。双方各落四子，再向任意方向走一格。四子连成一线，或占住相邻四点的方块，即胜。",
  "teeko-advanced": "双方各落四子，再向任意方向走一格。四子连成一线，或占住任意大小的正放正方形的四角，即胜。",
  "three-mens-morris": "双方各落三子，再沿横线和竖线走子。占满一行或一列即胜，斜线不算。",
  "tic-tac-toe": "双方轮流落子，三子连成一线即胜。棋盘摆满则为和棋。",
  "tsoro-yematatu":
    "源自津巴布韦，棋盘是五条线构成的三角形。各落三子，再沿线走一格，或跳过任一棋子而不吃它。占满一条线即胜。",
  "zou-ding-zi": `源自河南，又叫二吃一。${TWO_AGAINST_ONE}吃光对方即胜。`,
};
