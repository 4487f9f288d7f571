# Sourced by the other scripts. Their variables have a prefix, so that none overwrites an exported one.
# Sets mithra_home as getHomeDirectories in src/storage/home.ts does.
mithra_home=${MITHRA_HOME:-.mithra}
case $mithra_home in
/*) ;;
'~' | '~/'*) mithra_home=$HOME${mithra_home#?} ;;
*) mithra_home=$HOME/$mithra_home ;;
esac
