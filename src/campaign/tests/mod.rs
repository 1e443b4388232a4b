mod daily;
mod generated;
mod levels;
