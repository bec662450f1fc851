# Plays a student's C program. Each round it is run with the opponent's letters so far, such as "RRP", and prints R, P or S.
#
#     rps arena class/ --adapter "sh examples/adapters/c_program.sh"

find "$1" -name '*.c' -exec sh -c 'cc -O2 -o student "$@" -lm' sh {} + >&2 || exit
[ -e student ] || { echo "There is no .c file." >&2; exit 1; }
letters=
while read -r word _own opponent _rest; do
  case "$word $opponent" in
    "round rock") letters=${letters}R ;;
    "round paper") letters=${letters}P ;;
    "round scissors") letters=${letters}S ;;
  esac
  letter=$(./student "$letters" </dev/null) || { echo "Its exit status was $?. It must return 0 from main." >&2; exit 1; }
  case $letter in
    R) echo rock ;;
    P) echo paper ;;
    S) echo scissors ;;
    *) echo "It printed \"$letter\", not R, P or S." >&2; exit 1 ;;
  esac
done
