import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from canfield import (
    PRESETS,
    CanfieldError,
    NotationError,
    line_text,
    numbered_deal,
    opening,
    parse_deal,
)
from canfield.model.deals import cards_text
from canfield_site.cli import deal_files as inputs
from canfield_site.cli.deal_files import read_deals
from canfield_site.cli.move_files import read_line
from canfield_site.cli.solvitaire import solvitaire_deal
from canfield_site.cli.typed_files import MAX_BYTES
from support.commands import run

CLASSIC = PRESETS["classic"]
DEALS = [numbered_deal(1).cards, numbered_deal(12345).cards]
A, B = map(cards_text, DEALS)
PLAIN = f"{A}\n{B}\n"
PILES = [(text[:38], text[39:41], text[42:53], text[54:]) for text in (A, B)]
SOLVITAIRE = [
    json.dumps(solvitaire_deal(opening(PRESETS["classic"], numbered_deal(n))), indent=1)
    for n in (1, 12345)
]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("inputs") / "deals.txt"

    def save(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


FORMS = {
    "tens": PLAIN.replace("T", "10").lower(),
    **{code: PLAIN.replace("H", "♥").encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le")},
    "Excel's Unicode text": "deal\tnote\r\n1\t好\r\n12345\t\r\n".encode("utf-16"),
    "PowerShell's CSV": '#TYPE Deals\r\n"deal","note"\r\n"1",""\r\n"12345",""\r\n'.encode("utf-16"),
    **{f"between {text!r}": PLAIN.replace(" ", text) for text in (",", ";", "\t", '","')},
    "line ends": f"\r\n{A}\r\n\r\n,,,\r{B}",
    "comments": f"# mine\n{A} # the first\n// and\n{B}",
    "title": f"Déals of 25 December 2026\n\ncards\n{PLAIN}",
    "header": ",".join(f"c{n}" for n in range(1, 53)) + f"\n{PLAIN}",
    "numbers": 'Deal number\n#1\n"12,345"\n',
    "a remarked-out number": "# 96\n1\n12345\n",
    "id and deal": "id,deal\n1,1\n2,12345\n",
    "deal and comment": 'Deal;Comment\n1;"nice, #1\n// in two lines"\n# 96\n12345.0;\n',
    "a title and a table": 'My deals,,\n\n#,won,Deal no.\n1,0,1\n2,1,"12,345"\n',
    "from pandas": ",deal\n0,1\n1,12345\n",
    "from Markdown": "| deal | note |\n|---:|---|\n| 1 | easy |\n| 12345 | |\n",
    "empty cells": "deal,,\n1,,\n,,\n12345,\n",
    "a tag with a hash": "tag,deal\n#fav,1\n#¡VALOR!,12345\n",
    "a title with a date": "Club night, 3 May 2026\ndeal\n1\n12345\n",
    "a title of words": "Our deals\n#my two best\n1 #easy\n#12,345\n",
    "Excel's separator line": "sep=;\ngame;moves\n1,00;80\n12.345;90\n",
    "a count of cards": "game,deal,cards\n1,1,52\n2,12345,52\n",
    "a card on each line": PLAIN.replace(" ", "\n"),
    "cards in a column": f"deal\tcards\n7\t{A}\n8\t{B}\n",
    "a card in each cell": f"id {' '.join(f'c{n}' for n in range(1, 53))}\n1 {A}\n2 {B}".replace(
        " ", ","
    ),
    "a pile on each line": "\n".join("\n".join(piles) for piles in PILES),
    "named piles": "".join(
        f"Deal {n}\nStock:\n{stock}\nReserve: {reserve}\nBase:{base}\nColumns: {columns}\n\n"
        for n, (reserve, base, columns, stock) in enumerate(PILES, 1)
    ),
    "a pile in each cell": "reserve,base,tableau,stock\n" + "\n".join(map(",".join, PILES)),
    "json after json": "// mine\n" + "\n".join(SOLVITAIRE),
    "json list": f"[{','.join(SOLVITAIRE)}]",
}


@pytest.mark.parametrize("form", FORMS)
def test_deal_files_as_people_save_them(saved, form):
    deals = read_deals(saved(FORMS[form]))
    assert [(numbered_deal(d) if isinstance(d, int) else d).cards for _, d in deals] == DEALS


def test_moves_as_people_save_them(saved):
    for text in (
        "# Tuesday's game\nmoves\nD D\n7H-2",
        "Tuesday\nmove,played,note\n1,D,\n2,D,hm\n3,7h-2,good",
    ):
        assert line_text(read_line(saved(text), CLASSIC)) == "D D 7H-2"
    for text, cause in (
        ("D D draw\nD", "line 1: move 3: 'draw' is not a move"),
        *((f"{slip}\nD", "line 1: move 1") for slip in ("Drw", "flip", "DDD", "QDF", "turn turn")),
        ("deal,moves\n86,D\n87,D", "the moves of several deals"),
        ("7H to column 2\nD", "line 1: move 1"),
        ("J♥ to foundation\nD", "line 1: move 1: 'J♥' is not a move"),
        ("Ziehen\nD", 'line 1: move 1.*put "# " before a title'),
        ("D\n#NAME?\nD", "line 2: '#NAME.' may be a spreadsheet's error"),
        ("n,move\n1,D\n2,#NV\n3,D", "line 3: '2 #NV' needs its move"),
        ("n,move\n1,D\n2,\n3,D", "line 3: '2' needs its move"),
        ("move,rules\nD,hard", "line 2: its rules are 'hard': give them with --rules"),
        ("D 7H–2".encode("cp1252"), "line 1, is not UTF-8: save it"),
    ):
        with pytest.raises(NotationError, match=cause):
            read_line(saved(text), CLASSIC)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{A}\n\n{B.replace('6H', '9H')}", "deals.txt, line 3: 9♥ is there more than once; 6♥ is"),
        (f"{A.replace('7D', 'seven')}\n{B}", "line 1: 'seven' is not a card"),
        ("1\nand so on\n2", "line 2: 'and so on' is not plainly one deal"),
        ("Deal 17\n18", "line 1: 'Deal 17'"),
        ("1,2\n", "line 1: '1,2' is not plainly one deal"),
        ("1. 101\n", "line 1: '1. 101' is not plainly one deal"),
        ("Seed 86\n87", "line 1: 'Seed 86'"),
        ("1.101\n2.202\n", "line 1: '1.101' is not plainly one deal"),
        ("1 101\n2 202\n", "line 1: '1 101' is not plainly one deal"),
        ("deal moves\n86 120\n", "line 2: '86 120' is not plainly one deal"),
        ("Spiel,Punkte\n86,120\n", "line 2: '86,120' is not plainly one deal"),
        ("id,link\n1,play/?deal=101", 'head its column "deal"'),
        ("game,number\n1,101\n2,202", "which column holds the deals"),
        (b"PK\x03\x04\x9c a workbook", "deals.txt, line 1, is not UTF-8: save it as plain text"),
        ("deal,note\n86.000,first", "line 2: '86.000' may be deal 86 or deal 86000"),
        ("deal;note\n86,000;first", "line 2: '86,000' may be deal 86 or deal 86000"),
        ("86.000\n", "line 1: '86.000' may be deal 86 or"),
        ('deal,note\n86,"big one\n87,also\n88,"x" y\n', "line 2: this is not CSV"),
        ('deal,note\n86,"big one\n87,also\n88,x"\n', "line 2: .* may be one cell or several rows"),
        ("id,deal\n1,86\nTotal,86\n", "line 3: 'Total,86' may be a total or a row"),
        ("tag,deal\n# 1,86\n", "line 2: '# 1,86' may be a comment or a row"),
        ("deal\nunknown\n86", "line 2: 'unknown' is not a deal number"),
        (f"{A}\nlost it\n{B}", "line 2: 'lost it' is not plainly"),
        ("Rules: hard\n86", "line 1: 'Rules: hard' is not plainly"),
        ("86,hard", "line 1: '86,hard' is not plainly"),
        ("deal,rules\n86,klondike", "line 2: 'klondike' is not a rule set"),
        ("86\ndeal,note\n87,x", "line 2: 'deal,note' is not plainly"),
        ("101 102 103\n", "line 1: '101 102 103' is not plainly one deal"),
        ("1,101\n2,202\n", "line 1: '1,101' is not plainly one deal"),
        ("86 my favourite\n96\n", "line 1: '86 my favourite' is not plainly one deal"),
        ("id,number\n1,101\n", "line 2: '1,101' is not plainly one deal"),
        ("deal,id\n#N/A,1\n86,2", "line 2: '#N/A' is not"),
        ("id,deal\n1,12,345\n", "line 2: '1,12,345' has more cells"),
        ("id,deal\n1,86\n2,\n", "line 3: '' is not a deal number"),
        ('deal,note\n1,"easy\n2,hard\n', "line 2: this is not CSV.*quotation mark"),
        (" ".join(card[::-1] for card in A.split()), "'D7' has its suit first.* 7D"),
        (A.replace(" ", "\xa0").encode("cp1252"), "line 1, is not UTF-8: save it"),
        (f"Reserve {A[:35]}\nBase {A[36:38]}\nColumns {A[39:50]}\nStock {A[51:]}", "have 12 in"),
        ("only words\n", "has no deal in it"),
        ('{\n"stock": [', "line 2: this is not JSON"),
        (SOLVITAIRE[0] + '\n{"tableau piles": []}', r'line \d\d: "reserve" has 0 cards'),
    ],
    ids=lambda text: str(text)[:20],
)
def test_a_fault_is_named_with_file_and_line(saved, content, cause):
    with pytest.raises(NotationError, match=cause):
        read_deals(saved(content))


def test_limits(saved):
    assert len(read_deals(saved("deal\n" + "1\n" * inputs.MAX_DEALS))) == inputs.MAX_DEALS
    with pytest.raises(NotationError, match="the limit is 100,000"):
        read_deals(saved("1\n" * (inputs.MAX_DEALS + 1)))
    with pytest.raises(NotationError, match="line 100001: too many"):
        read_deals(saved("1\n" * 10_000_000))
    with pytest.raises(NotationError, match="line 1: a line has at most 200,000 characters"):
        read_deals(saved("1" * 1_000_000))
    with pytest.raises(NotationError, match="too large"):
        read_deals(saved(bytes(MAX_BYTES + 1)))
    with pytest.raises(NotationError, match="at most 10,000 moves"):
        read_line(saved("D D D\n" * 4000), CLASSIC)


def test_solvitaires_own_output(saved):
    """What `solvitaire --type canfield --random 0 --deal-only` prints."""
    stock = (
        "8C 8S 9D JH KD JC 7H 10S 5S 7S 7D 4D 5H 3D 9H AS 9S 3H 4H QS QH 8D 9C 10H 8H 3S 7C 6C AH"
    )
    stock += " 2D 6D QD AC 2S"
    reserve = "4S 5C 4C 10C KC QC KS 2H 6S KH AD 3C 2C"
    printed = {
        "tableau piles": [["JD"], ["10D"], ["6H"], ["5D"]],
        "reserve": [reserve.split()],
        "foundations": ["", "", ["JS"], ""],
        "stock": stock.split(),
        "waste": "",
    }
    expected = parse_deal(f"{reserve} JS JD TD 6H 5D {' '.join(reversed(stock.split()))}")
    assert read_deals(saved(json.dumps(printed))) == [(CLASSIC, expected)]
    with pytest.raises(NotationError, match="these rules deal it 0"):
        read_deals(saved(json.dumps(printed)), PRESETS["hard"])


@pytest.mark.parametrize("rules", ["classic", "hard"])
def test_solvitaires_json_round_trips(cli, saved, rules):
    written = cli("deal", 1, "--rules", rules, "--solvitaire")
    assert read_deals(saved(written), PRESETS[rules])[0][1].cards == DEALS[0]


@settings(max_examples=200)
@given(
    st.sampled_from([PLAIN, SOLVITAIRE[0], "D 7H-2\n"]), st.integers(0, 300), st.binary(max_size=6)
)
def test_a_damaged_file_is_read_or_refused_by_name(saved, text, at, noise):
    path = saved(text.encode()[:at] + noise + text.encode()[at + 2 :])
    for read in (read_deals, read_line):
        try:
            read(path, CLASSIC)
        except CanfieldError as error:
            assert "deals.txt" in str(error)


@pytest.mark.parametrize(
    "error", ["#N/A", "#DIV/0!", '"#NAME?"', "#REF!;;", "#WERT!", "#NV", "#ЗНАЧ!"]
)
def test_a_spreadsheets_error_in_a_single_column_is_no_comment(saved, error):
    with pytest.raises(CanfieldError, match=r"line 3: '#.*' may be a spreadsheet's error"):
        read_deals(saved(f"deal\n1\n{error}\n77\n".encode()))
    assert read_deals(saved(b"deal\n1\n# TODO\n77\n")) == [(CLASSIC, 1), (CLASSIC, 77)]


def test_a_row_of_a_table_may_start_with_an_error_in_any_language(saved):
    assert read_deals(saved(b"score;deal\n5;1\n#WERT!;86\n#NV;77\n")) == [
        (CLASSIC, n) for n in (1, 86, 77)
    ]


def test_a_rules_column_is_obeyed(cli, saved):
    file = saved("deal,Rules\n86,hard\n87,casino\n86,\n")
    solve = ("solve", "--jobs", 1, "--nodes", 20_000, "--json")
    answers = list(map(json.loads, cli(*solve, "--file", file).splitlines()))
    assert answers == [
        {**json.loads(cli(*solve, deal, "--rules", rules)), "rules": rules}
        for deal, rules in ((86, "hard"), (87, "casino"), (86, "classic"))
    ]
    refusal = cli(*solve, "--file", file, "--rules", "hard", status=2)
    assert "line 3: its rules are 'casino': leave out --rules" in refusal


def test_output_that_is_redirected_on_windows_keeps_its_suits():
    assert "♣" in run("deal", 86, PYTHONIOENCODING="cp1252").stdout
