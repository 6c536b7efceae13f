"""Checks a backup without Counterfoil: python3 check-backup.py BACKUP [CHECKPOINT]"""

import collections, gzip, hashlib, json, re, sys

PARTS = "entry kind period series value number date reference reason actor login at key about detail".split()
CLERKS = "issue void correct note record reserve elsewhere hold".split()
DEFAULTS = {"pattern": "{N}", "restart": "never", "fiscal-start": "1", "start": "1", "step": "1", "days-ahead": "31"}
faults = []


def require(holds, fault):
    if not holds:
        faults.append(fault)


def lines(path):
    checksum = hashlib.sha256()
    with gzip.open(path) as file:
        for line in file:
            fields = json.loads(line)
            if "sha256" in fields:
                require(fields["sha256"] == checksum.hexdigest() and not file.read(1), "the checksum does not match")
                return
            checksum.update(line)
            yield fields
    faults.append("the file is cut short")


class Chain:
    def __init__(self, said):
        self.said, self.name, self.entry, self.hash = said, None, 0, "0" * 64
        self.imports_until, self.withdrawn = 0, collections.Counter()

    def add(self, fields):
        e = {"series": 0, "about": 0, **fields}
        at = f"{self.said['counter']}: entry {e['entry']}"
        digest = hashlib.sha256()
        for part in [self.hash] + [e.get(name) for name in PARTS]:
            text = str(part).encode()
            digest.update(b"-\n" if part is None else b"%d:%s\n" % (len(text), text))
        require(digest.hexdigest() == e["hash"], f"{at} does not match its hash")
        require(e["entry"] == self.entry + 1, f"{at} follows entry {self.entry}")
        self.entry, self.hash = e["entry"], e["hash"]

        detail = dict(line.split("=", 1) for line in e.get("detail", "").split("\n") if "=" in line)
        self.name = detail.get("name", self.name)
        settings = {name: value for name, value in detail.items() if name not in ("name", "zone", "request")}
        plain = e["kind"] in CLERKS or (e["kind"] == "create" and "period" not in e and settings == DEFAULTS)
        allowed = e["entry"] <= self.imports_until if e["kind"] == "import" else plain or e.get("approved") is True
        require(allowed, f"{at} needs an admin, and no admin approved it")
        if e["kind"] == "register" and allowed:
            self.imports_until = e["entry"] + int(detail.get("numbers", 0))

        released = int(detail.get("released", 0)) if e["kind"] == "reset" else 0
        require(self.withdrawn.pop(e["entry"], 0) == released, f"{at} did not withdraw the numbers marked so")
        if e.get("withdrawn-by"):
            self.withdrawn[e["withdrawn-by"]] += 1

    def end(self):
        name = self.said["counter"]
        require((self.entry, self.hash) == (self.said["entries"], self.said["hash"]), f"{name}: the end is cut or altered")
        require(self.name == name, f"{name}: its history names it {self.name}")
        require(not self.withdrawn, f"{name}: numbers are marked as withdrawn by no reset")
        print(f"{name}: entry {self.entry}, hash {self.hash}")


def checkpoint(path):
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        text = "\n".join(re.sub(r"^[>\s]+", "", line).strip() for line in file)
    ends = re.findall(r"(?m)^Counter:\s*(.+)(?:\n.+)??\s+Entry:\s*(\d+)\s+Hash:((?:\s*[0-9a-fA-F]){64})$", text)
    counts = re.findall(r"(?m)^Counters: *(\d+)$", text)
    require(counts and sum(map(int, counts)) == len(ends), "the checkpoint is cut short or mistyped")
    return {(int(entry), "".join(digits.split()).lower()): name for name, entry, digits in ends}


def check(backup, kept=None):
    awaited, chains, file = checkpoint(kept) if kept else {}, [], lines(backup)
    first = next(file)
    require(first["format"] == "counterfoil-backup" and first["version"] in (1, 2, 3), "this script is for versions 1 to 3")
    for fields in file:
        if "counter" in fields:
            chains.append(Chain(fields))
        else:
            chains[-1].add(fields)
            awaited.pop((fields["entry"], fields["hash"]), None)
    for chain in chains:
        chain.end()
    for (entry, _), name in awaited.items():
        faults.append(f"{name}: no history leads through entry {entry} of the checkpoint")


sys.stdout.reconfigure(errors="replace")
try:
    check(*sys.argv[1:])
except Exception as error:
    faults.append(f"cannot be read: {error!r}")
print(*faults, "NOT VERIFIED" if faults else "Verified", sep="\n")
sys.exit(1 if faults else 0)
