"""For each course: a deal, the moves to a position, the better and the worse run from there, and
whether it is the exception to the course's idea. Written by `python3 -m tools.write_questions`.
"""

QUESTIONS = {
    1: [
        (2, "3d221d27647747dd5d1d1dd21dd", "55", "", False),
        (53, "74dd56dd235d7d15271162343272d3ddddd", "47531", "", False),
        (4, "23d17733d31374d54476dd24d4d", "", "6", True),
    ],
    2: [
        (44, "62d226d47dddd774dd4dd1536d", "6351", "7", False),
        (205, "42d5373d6dd1d562dd45321422ddd6174dd37d", "51", "34", True),
        (141, "ddd46135d45113551d22334ddd", "64721", "747", False),
    ],
    3: [
        (194, "57ddd2d4161d23d264d7643322d463653dd", "5", "4", False),
        (244, "3d221ddd31d6552d516223ddd3d517d61d", "7", "5", False),
        (7508, "547dd5d5dddd166d2235664d1d4346ddd", "4351", "2", True),
    ],
    4: [
        (455, "567d3d6dd2664462dd72ddd773d4434d", "2", "3", False),
        (44, "62d226d47dddd774dd4dd1536d", "6351", "7", True),
        (1242, "1d433dd34344d6dd527d1dd55d62d711d", "7", "2", False),
    ],
    5: [
        (5137, "dd37d2642d14647dd75156dd3d414263ddd", "3", "1", False),
        (7459, "426d625d76d133547dd1d223d", "1", "5", False),
        (1237, "d273656dddd3445361d21567d", "67472", "3", True),
    ],
    6: [
        (235, "63d433546d525d6d556d142d12617ddd1dd2d", "", "2", False),
        (1356, "5d1d5424d41144356dd5672667d167d", "2", "", True),
        (1325, "d14dd3ddd61662646712d22375ddd334d", "", "2", False),
    ],
    7: [
        (620, "7d76ddd55713216ddd2d465461d75dd", "6", "5", False),
        (6864, "275275d7216312d26dd6d41dd", "7", "1", False),
        (1721, "676d1354373d662d4312d65d", "77175", "1", True),
    ],
    8: [
        (301, "23d3612d32534553ddddd54d42d74661dddd", "76625", "4", False),
        (31, "1714d63645d23dd3d1242d6d", "6447", "3", True),
        (489, "644333661d347516d", "42714", "65", False),
    ],
    9: [
        (114, "11774ddd133531d72dd57557d4d6d626d2d3d", "16", "345", False),
        (718, "ddd165d737ddddd172152d316d", "12", "4", False),
        (10005, "32dd715ddd2232557d1363dddd5d", "73662", "4", True),
    ],
}
