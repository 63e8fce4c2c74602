  // top left
  if (dr < tr + s && dc < tc + s) { //? 2: dr < tr + s && dc < tc + s
    ChessBoard(tr, tc, dr, dc, s);
  } else {
    board[tr+s-1][tc+s-1] = t; //? 4: board[tr+s-1][tc+s-1]
    ChessBoard(tr, tc, tr+s-1, tc+s-1, s); //? 5: tr, tc, tr+s-1, tc+s-1, s
  }

  // top right
  if (dr < tr + s && dc >= tc + s) { //? 2: dr < tr + s && dc >= tc + s
    ChessBoard(tr, tc+s, dr, dc, s); //? 3: tr, tc+s, dr, dc, s
  } else {
    board[tr+s-1][tc+s] = t; //? 4: board[tr+s-1][tc+s]
    ChessBoard(tr, tc+s, tr+s-1, tc+s, s); //? 5: tr, tc+s, tr+s-1, tc+s, s
  }

  // bottom left
  if (dr >= tr + s && dc < tc + s) { //? 2: dr >= tr + s && dc < tc + s
    ChessBoard(tr+s, tc, dr, dc, s); //? 3: tr+s, tc, dr, dc, s
  } else {
    board[tr+s][tc+s-1] = t; //? 4: board[tr+s][tc+s-1]
    ChessBoard(tr+s, tc, tr+s, tc+s-1, s); //? 5: tr+s, tc, tr+s, tc+s-1, s
  }

  // bottom right
  if (dr >= tr + s && dc >= tc + s) { //? 2: dr >= tr + s && dc >= tc + s
    ChessBoard(tr+s, tc+s, dr, dc, s); //? 3: tr+s, tc+s, dr, dc, s
  } else {
    board[tr+s][tc+s] = t; //? 4: board[tr+s][tc+s]
    ChessBoard(tr+s, tc+s, tr+s, tc+s, s); //? 5: tr+s, tc+s, tr+s, tc+s, s
  }
