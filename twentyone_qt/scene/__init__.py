"""The table, drawn on a QGraphicsScene from what one viewer may see."""
