# The examples in release 1's manual.
faceup deal castle 617
faceup deal bisley --grade hard > hard.txt
faceup deal bisley --board hard.txt --format json
faceup solve castle 2 > line.txt
faceup verify castle 2 --moves line.txt
faceup solve streets 4 --seconds 60 --memory 2048 --json
echo 6S:2 | faceup review castle 6 --moves - --json
faceup survey castle 1 200 --seconds 2 --out castle.jsonl
